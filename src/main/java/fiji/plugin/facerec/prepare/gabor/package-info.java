/** The texture description behind Gabor-LDA. Saved models depend on every number in it. */
package fiji.plugin.facerec.prepare.gabor;
