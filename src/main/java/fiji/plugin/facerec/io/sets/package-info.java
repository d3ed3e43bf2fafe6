/** Reads face sets from folders, archives, stacks and MAT files, and finds their subjects. */
package fiji.plugin.facerec.io.sets;
