/** Experiments: splits into training and test images, scores with their uncertainty, and curves. */
package fiji.plugin.facerec.evaluate;
