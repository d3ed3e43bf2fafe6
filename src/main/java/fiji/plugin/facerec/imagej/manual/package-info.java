/** The manual and the example macros, which are in the jar so that they work offline. */
package fiji.plugin.facerec.imagej.manual;
