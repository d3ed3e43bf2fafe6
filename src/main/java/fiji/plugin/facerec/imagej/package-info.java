/**
 * ImageJ's side: stacks to and from face sets, and the windows, rows and files that a run leaves.
 */
package fiji.plugin.facerec.imagej;
