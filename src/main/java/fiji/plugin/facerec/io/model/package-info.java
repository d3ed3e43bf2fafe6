/** The model file. docs/model-format.md describes it byte by byte. */
package fiji.plugin.facerec.io.model;
