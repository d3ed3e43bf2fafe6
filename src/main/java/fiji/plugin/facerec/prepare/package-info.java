/** What is done to an image before a method sees it: lighting, resizing, alignment and filters. */
package fiji.plugin.facerec.prepare;
