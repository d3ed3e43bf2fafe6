/** Reads tables that users keep in spreadsheets. */
package fiji.plugin.facerec.io.csv;
