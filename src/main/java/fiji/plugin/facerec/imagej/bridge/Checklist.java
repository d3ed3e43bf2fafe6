package fiji.plugin.facerec.imagej.bridge;

import java.awt.Checkbox;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.Panel;
import java.util.Arrays;
import java.util.stream.Collectors;

/** The field of a {@link Style#CHECKLIST} option: a checkbox for each item. */
final class Checklist extends Panel {
  private static final long serialVersionUID = 1;
  private static final int COLUMNS = 5;

  /** Both are lists with commas. */
  Checklist(String items, String ticked) {
    super(new GridBagLayout());
    GridBagConstraints place = new GridBagConstraints();
    place.anchor = GridBagConstraints.WEST;
    place.insets.right = 16;
    for (String item : items.split(",", -1)) {
      Checkbox box = new Checkbox(item, Arrays.asList(ticked.split(",", -1)).contains(item));
      box.setName(item);
      place.gridx = getComponentCount() % COLUMNS;
      place.gridy = getComponentCount() / COLUMNS;
      add(box, place);
    }
  }

  /** The ticked items, with commas. */
  String text() {
    return Arrays.stream(getComponents())
        .map(Checkbox.class::cast)
        .filter(Checkbox::getState)
        .map(Checkbox::getLabel)
        .collect(Collectors.joining(","));
  }
}
