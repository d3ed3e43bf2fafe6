package fiji.plugin.facerec.imagej.bridge;

/** A command that is itself a window, and so has no dialog before it. */
public interface OpensAtOnce {}
