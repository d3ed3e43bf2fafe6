package fiji.plugin.facerec.imagej.explorer;

import fiji.plugin.facerec.subspace.BiTwoDPca;
import fiji.plugin.facerec.subspace.Counts;
import fiji.plugin.facerec.subspace.DoubleTwoDPca;
import fiji.plugin.facerec.subspace.Eigenfaces;
import fiji.plugin.facerec.subspace.Fisherfaces;
import fiji.plugin.facerec.subspace.Method;
import fiji.plugin.facerec.subspace.ModularTwoDPca;
import fiji.plugin.facerec.subspace.TwoDLda;
import fiji.plugin.facerec.subspace.TwoDPca;
import fiji.plugin.facerec.work.Keys;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.GridLayout;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import javax.swing.BorderFactory;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;

/** The explorer's choices, sliders and tabs. */
final class Controls {
  private static final int MOST_BUDGET = 1200;
  private static final int TENTHS = 10;

  /** Those that can rebuild a face. */
  private final List<Method> methods =
      Arrays.asList(
          new TwoDPca(),
          new DoubleTwoDPca(),
          new TwoDLda(),
          new BiTwoDPca(),
          new ModularTwoDPca(),
          new Eigenfaces(),
          new Fisherfaces());

  final JPanel panel = new JPanel(new BorderLayout(0, 6));
  private final JTabbedPane tabs = new JTabbedPane();
  private final List<View> views = new ArrayList<>();
  private final JComboBox<String> method;
  private final JComboBox<String> rival;
  private final Dial slice;
  private final Dial components;
  private final Dial components2;
  private final Dial component;
  private final Dial push;
  private final Dial target;
  private final Dial morph;
  private final Dial budget;

  Controls(int slices, int currentSlice, Runnable onChange) {
    IntFunction<String> plain = Integer::toString;
    method = choice("Method", methods, 0, onChange);
    rival = choice("Compare with", methods, 1, onChange);
    slice = new Dial("Slice", "The face to look at", 1, slices, currentSlice, plain, onChange);
    components = new Dial("Components", "The number of axes to keep", 1, 64, 8, plain, onChange);
    components2 =
        new Dial(
            "Components 2", "The number of axes on the second side", 1, 64, 8, plain, onChange);
    component =
        new Dial("Component", "The component whose weight to change", 1, 8, 1, plain, onChange);
    push =
        new Dial(
            "Weight",
            "The change, in standard deviations",
            -4 * TENTHS,
            4 * TENTHS,
            2 * TENTHS,
            v -> Keys.of((double) v / TENTHS),
            onChange);
    target = new Dial("To slice", "The face to morph into", 1, slices, slices, plain, onChange);
    morph = new Dial("Morph", "How far to go, in the subspace", 0, 100, 50, v -> v + "%", onChange);
    budget =
        new Dial(
            "Coefficients",
            "The numbers that each method may keep for an image",
            1,
            MOST_BUDGET,
            112,
            plain,
            onChange);
    addTab(
        View.REBUILD,
        grid(new JLabel("Drag Components to rebuild the face from more or fewer numbers.")));
    addTab(
        View.MAP,
        grid(
            new JLabel(
                "Each colour is a subject. Click a point to see that face and its neighbours.")));
    addTab(View.WEIGHT, grid(component.panel, push.panel));
    addTab(View.MORPH, grid(target.panel, morph.panel));
    addTab(View.SIDE_BY_SIDE, grid(labelled(rival), budget.panel));
    tabs.addChangeListener(event -> onChange.run());
    panel.add(grid(labelled(method), components.panel, slice.panel, components2.panel));
    panel.add(tabs, BorderLayout.SOUTH);
  }

  Settings read() {
    Settings settings =
        new Settings(methods.get(method.getSelectedIndex()), methods.get(rival.getSelectedIndex()));
    settings.counts = new Counts(components.get(), components2.get());
    settings.slice = slice.get() - 1;
    settings.view = views.get(tabs.getSelectedIndex());
    settings.component = component.get() - 1;
    settings.push = (double) push.get() / TENTHS;
    settings.target = target.get() - 1;
    settings.morph = morph.get() / 100.0;
    settings.budget = budget.get();
    return settings;
  }

  /** Fits the sliders to what the method can supply. Side by side, the budget sets the counts. */
  void limit(Counts largest) {
    boolean counted = read().view != View.SIDE_BY_SIDE;
    components.limit(counted ? largest.first() : 0);
    components2.limit(counted ? largest.second() : 0);
    component.limit(Math.max(components.get(), largest.second() == 0 ? 0 : components2.get()));
  }

  void choose(int index) {
    slice.slider.setValue(index + 1);
  }

  private void addTab(View view, JPanel controls) {
    views.add(view);
    tabs.addTab(view.label, controls);
  }

  private static JComboBox<String> choice(
      String name, List<Method> methods, int initial, Runnable onChange) {
    JComboBox<String> choice =
        new JComboBox<>(methods.stream().map(Method::name).toArray(String[]::new));
    choice.setName(name);
    choice.setSelectedIndex(initial);
    choice.addActionListener(event -> onChange.run());
    return choice;
  }

  private static JPanel labelled(JComboBox<String> choice) {
    JPanel row = new JPanel(new BorderLayout(6, 0));
    row.add(Dial.label(choice), BorderLayout.WEST);
    row.add(choice);
    return row;
  }

  private static JPanel grid(Component... cells) {
    JPanel grid = new JPanel(new GridLayout(0, Math.min(2, cells.length), 8, 4));
    grid.setBorder(BorderFactory.createEmptyBorder(6, 8, 6, 8));
    Arrays.stream(cells).forEach(grid::add);
    return grid;
  }
}
