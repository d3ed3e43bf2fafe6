package fiji.plugin.facerec.evaluate;

import fiji.plugin.facerec.subspace.Counts;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The smaller counts to score beside the setting that was asked for. Growing runs cost least. */
@FunctionalInterface
public interface Sweep {
  Sweep NONE = asked -> Collections.emptyList();

  /** Point k has min(k, d) and min(k, d₂) components. The last point is the setting itself. */
  Sweep CURVE =
      asked -> IntStream.range(1, asked.steps()).mapToObj(asked::step).collect(Collectors.toList());

  /** Every pair of counts of a two-sided method, with d₂ running fastest. */
  Sweep GRID =
      asked ->
          IntStream.range(0, asked.first() * asked.second() - 1)
              .mapToObj(i -> new Counts(i / asked.second() + 1, i % asked.second() + 1))
              .collect(Collectors.toList());

  List<Counts> before(Counts asked);
}
