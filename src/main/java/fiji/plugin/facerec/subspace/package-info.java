/**
 * The methods. A {@link fiji.plugin.facerec.subspace.Method} turns a training set into an immutable
 * {@link fiji.plugin.facerec.subspace.Subspace}, which projects and reconstructs.
 *
 * <p>An image A has h rows and w columns, M is the mean of the N training images, and scatter(B) =
 * (1/N) Σ BᵢᵀBᵢ.
 */
package fiji.plugin.facerec.subspace;
