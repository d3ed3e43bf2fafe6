/** What every job needs: threads, progress, cancellation, memory checks and plain refusals. */
package fiji.plugin.facerec.work;
