package fiji.plugin.facerec.imagej.bridge;

/** A command that allows only some of the constants of an enum option. */
public interface NarrowsChoices {
  boolean offers(Enum<?> choice);
}
