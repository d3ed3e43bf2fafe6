package fiji.plugin.facerec.imagej.bridge;

/** A command that also takes the options of other commands, and hands them on. */
public interface Forwards {
  Forwarded forwarded();
}
