/** The HTML report of Compare Methods. */
package fiji.plugin.facerec.imagej.report;
