/** The face set: images, with the subject and name of each. */
package fiji.plugin.facerec.faces;
