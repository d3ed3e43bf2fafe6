/** Finds a face in a picture, and cuts it out in a common frame. */
package fiji.plugin.facerec.prepare.align;
