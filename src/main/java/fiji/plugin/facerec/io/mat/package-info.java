/** Finds images and labels in MATLAB files. */
package fiji.plugin.facerec.io.mat;
