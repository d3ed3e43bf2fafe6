/**
 * One SciJava command for each menu entry: its options, one call to the engine, and its outputs.
 */
package fiji.plugin.facerec.commands;
