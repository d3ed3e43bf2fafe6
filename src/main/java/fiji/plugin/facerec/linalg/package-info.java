/** Matrices, their products and their eigenproblems. The numerical tuning lives here. */
package fiji.plugin.facerec.linalg;
