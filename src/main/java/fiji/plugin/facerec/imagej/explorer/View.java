package fiji.plugin.facerec.imagej.explorer;

/** The explorer's tabs. */
public enum View {
  REBUILD("Rebuild"),
  MAP("Map"),
  WEIGHT("Weight"),
  MORPH("Morph"),
  SIDE_BY_SIDE("Side by side");

  final String label;

  View(String label) {
    this.label = label;
  }
}
