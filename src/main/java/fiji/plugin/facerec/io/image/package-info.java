/** Decodes image files into the greys that a viewer shows, or says why it cannot. */
package fiji.plugin.facerec.io.image;
