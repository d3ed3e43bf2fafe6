/** Stacks, plots and figures that show what a method learnt and how it did. */
package fiji.plugin.facerec.imagej.pictures;
