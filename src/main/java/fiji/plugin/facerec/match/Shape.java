package fiji.plugin.facerec.match;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How an image's features are laid out: {@code groups} runs of {@code length} coefficients, one
 * after the other. A group is a column of a feature matrix, or a block's features.
 *
 * <p>A smaller shape stands for the first coefficients of the first groups of a larger one.
 */
public final class Shape {
  private final int groups;
  private final int length;

  public Shape(int groups, int length) {
    this.groups = groups;
    this.length = length;
  }

  public int groups() {
    return groups;
  }

  public int length() {
    return length;
  }

  /** The coefficients of one image. */
  public int size() {
    return groups * length;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Shape
        && ((Shape) other).groups == groups
        && ((Shape) other).length == length;
  }

  @Override
  public int hashCode() {
    return Objects.hash(groups, length);
  }

  @Override
  public String toString() {
    return groups + " groups of " + length;
  }
}
