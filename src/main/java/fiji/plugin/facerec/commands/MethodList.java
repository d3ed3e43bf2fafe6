package fiji.plugin.facerec.commands;

import fiji.plugin.facerec.imagej.bridge.Options;
import fiji.plugin.facerec.work.InputException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An option that lists methods by their menu labels, separated by commas. */
public final class MethodList {
  static final MethodList ALL =
      new MethodList(
          Stream.of(
                  PixelsCommand.class,
                  EigenfacesCommand.class,
                  FisherfacesCommand.class,
                  TwoDPcaCommand.class,
                  DoubleTwoDPcaCommand.class,
                  BiTwoDPcaCommand.class,
                  TwoDLdaCommand.class,
                  ModularTwoDPcaCommand.class,
                  GaborLdaCommand.class)
              .map(Options::of)
              .collect(Collectors.toList()));

  private final List<Options> methods;

  /** Also reads "all". */
  public MethodList(String text) {
    this(
        text.equalsIgnoreCase("all")
            ? ALL.methods
            : Arrays.stream(text.split(",", -1))
                .map(MethodList::named)
                .distinct()
                .collect(Collectors.toList()));
  }

  private MethodList(List<Options> methods) {
    this.methods = methods;
  }

  /** The options of each method's own command. */
  List<Options> methods() {
    return methods;
  }

  @Override
  public String toString() {
    return methods.stream().map(Options::label).collect(Collectors.joining(","));
  }

  private static Options named(String label) {
    return ALL.methods.stream()
        .filter(method -> method.label().equalsIgnoreCase(label.trim()))
        .findFirst()
        .orElseThrow(
            () ->
                new InputException(
                    "Give all, or one or more of these with commas: "
                        + ALL.toString().replace(",", ", ")
                        + "."));
  }
}
