/** Files: face sets in; tables, models and reports out. */
package fiji.plugin.facerec.io;
