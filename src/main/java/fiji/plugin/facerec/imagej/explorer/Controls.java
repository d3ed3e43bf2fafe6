package fiji.plugin.facerec.imagej.explorer;

import fiji.plugin.facerec.imagej.Widgets;
import fiji.plugin.facerec.imagej.window.LabelledSlider;
import fiji.plugin.facerec.subspace.Components;
import fiji.plugin.facerec.subspace.Installed;
import fiji.plugin.facerec.subspace.Method;
import fiji.plugin.facerec.work.Keys;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Font;
import java.awt.GridLayout;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import javax.swing.Box;
import javax.swing.JComboBox;
import javax.swing.JPanel;

/** The explorer's choices and sliders: a row that all views share, and a row of each view's own. */
final class Controls {
  private static final int MOST_BUDGET = 1200;
  private static final int COLUMNS = 3;
  private static final int TENTHS = 10;

  /** Those that have components, with 2DPCA and its relatives first. */
  private final List<Method> methods =
      Installed.METHODS.all().stream()
          .filter(m -> m.sides() > 0)
          .sorted(Comparator.comparing(m -> !m.name().startsWith("2D")))
          .collect(Collectors.toList());

  final JPanel panel = Widgets.panel(new GridLayout(2, 1));
  private View view = View.REBUILD;
  private final MapAxes axes;
  private final JComboBox<String> method;
  private final JComboBox<String> rival;
  private final LabelledSlider slice;
  private final LabelledSlider components;
  private final LabelledSlider components2;
  private final LabelledSlider component;
  private final LabelledSlider push;
  private final LabelledSlider target;
  private final LabelledSlider morph;
  private final LabelledSlider budget;

  Controls(int slices, int currentSlice, Runnable onChange) {
    axes = new MapAxes(onChange);
    IntFunction<String> plain = Integer::toString;
    method = choice("Method", methods, 0, onChange);
    rival = choice("Compare with", methods, 1, onChange);
    slice =
        new LabelledSlider(
            "Slice", "The face to look at", 1, slices, currentSlice, plain, onChange);
    components =
        new LabelledSlider("Components", "The number of axes to keep", 1, 64, 8, plain, onChange);
    components2 =
        new LabelledSlider(
            "Components 2", "The number of axes on the second side", 1, 64, 8, plain, onChange);
    component =
        new LabelledSlider(
            "Component", "The component whose weight to change", 1, 8, 1, plain, onChange);
    push =
        new LabelledSlider(
            "Weight",
            "The change, in standard deviations",
            -4 * TENTHS,
            4 * TENTHS,
            2 * TENTHS,
            v -> Keys.of((double) v / TENTHS),
            onChange);
    target =
        new LabelledSlider(
            "To slice", "The face to morph into", 1, slices, slices, plain, onChange);
    morph =
        new LabelledSlider(
            "Morph", "How far to go, in the subspace", 0, 100, 50, v -> v + "%", onChange);
    budget =
        new LabelledSlider(
            "Coefficients",
            "The numbers that each method may keep for an image",
            1,
            MOST_BUDGET,
            112,
            plain,
            onChange);
  }

  /** Shows the controls of this view. */
  void arrange(View shown) {
    view = shown;
    panel.removeAll();
    panel.add(row(labelled(method), components.panel, components2.panel));
    switch (shown) {
      case MAP:
        panel.add(row(slice.panel, axes.across.panel, axes.up.panel));
        break;
      case WEIGHT:
        panel.add(row(slice.panel, component.panel, push.panel));
        break;
      case MORPH:
        panel.add(row(slice.panel, target.panel, morph.panel));
        break;
      case SIDE_BY_SIDE:
        panel.add(row(labelled(rival), budget.panel, slice.panel));
        break;
      default:
        panel.add(row(slice.panel));
    }
  }

  ExplorerSettings read() {
    ExplorerSettings settings =
        new ExplorerSettings(
            methods.get(method.getSelectedIndex()), methods.get(rival.getSelectedIndex()));
    settings.counts = Components.of(components.get(), components2.get());
    settings.slice = slice.get() - 1;
    settings.view = view;
    settings.across = axes.across.get() - 1;
    settings.up = axes.up.get() - 1;
    settings.component = component.get() - 1;
    settings.push = (double) push.get() / TENTHS;
    settings.target = target.get() - 1;
    settings.morph = morph.get() / 100.0;
    settings.budget = budget.get();
    return settings;
  }

  /** Fits the sliders to what the method can supply. Side by side, the budget sets the counts. */
  void limit(Components largest, int mapSize) {
    if (mapSize > 0) {
      axes.limit(mapSize);
    }
    boolean counted = view != View.SIDE_BY_SIDE;
    components.limit(counted ? largest.d() : 0);
    components2.limit(counted ? largest.d2() : 0);
    component.limit(Math.max(components.get(), largest.d2() == 0 ? 0 : components2.get()));
  }

  void choose(int index) {
    slice.set(index + 1);
  }

  private static JComboBox<String> choice(
      String name, List<Method> methods, int initial, Runnable onChange) {
    JComboBox<String> choice =
        new JComboBox<>(methods.stream().map(Method::name).toArray(String[]::new));
    choice.setName(name);
    choice.setFont(Widgets.font(Font.PLAIN, 12));
    choice.setSelectedIndex(initial);
    choice.addActionListener(event -> onChange.run());
    return choice;
  }

  private static JPanel labelled(JComboBox<String> choice) {
    JPanel row = Widgets.panel(new BorderLayout(6, 0));
    row.add(LabelledSlider.label(choice), BorderLayout.WEST);
    row.add(choice);
    return row;
  }

  /** Three equal columns. */
  static JPanel row(Component... cells) {
    JPanel row = Widgets.padded(Widgets.panel(new GridLayout(1, COLUMNS)), 1, 8, 1);
    for (int c = 0; c < COLUMNS; c++) {
      row.add(c < cells.length ? cells[c] : Box.createGlue());
    }
    return row;
  }
}
