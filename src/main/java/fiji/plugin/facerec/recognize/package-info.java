/** Trained models: who a face is, whether it is known, and whether it is a face at all. */
package fiji.plugin.facerec.recognize;
