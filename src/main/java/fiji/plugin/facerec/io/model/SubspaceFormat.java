package fiji.plugin.facerec.io.model;

import fiji.plugin.facerec.linalg.Axes;
import fiji.plugin.facerec.linalg.Plane;
import fiji.plugin.facerec.subspace.Basis;
import fiji.plugin.facerec.subspace.Direction;
import fiji.plugin.facerec.subspace.Method;
import fiji.plugin.facerec.subspace.ModularSubspace;
import fiji.plugin.facerec.subspace.ModularTwoDPca;
import fiji.plugin.facerec.subspace.OneSidedSubspace;
import fiji.plugin.facerec.subspace.Spectrum;
import fiji.plugin.facerec.subspace.Subspace;
import fiji.plugin.facerec.subspace.TwoSidedSubspace;
import fiji.plugin.facerec.subspace.VectorSubspace;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A fitted subspace in a model's body: the name of its kind, and then its parts. */
final class SubspaceFormat {
  private SubspaceFormat() {}

  static void write(Subspace subspace, ValueWriter out) throws IOException {
    if (subspace instanceof OneSidedSubspace) {
      OneSidedSubspace side = (OneSidedSubspace) subspace;
      out.text("one-sided");
      out.matrix(side.mean().toRows());
      write(side.basis(), out);
      out.flag(side.direction() == Direction.COLUMNS);
    } else if (subspace instanceof TwoSidedSubspace) {
      out.text("two-sided");
      writeTwoSided((TwoSidedSubspace) subspace, out);
    } else if (subspace instanceof VectorSubspace) {
      out.text("vector");
      out.matrix(subspace.mean().toRows());
      write(((VectorSubspace) subspace).basis(), out);
    } else {
      out.text("modular");
      for (ModularSubspace.Part part : ((ModularSubspace) subspace).parts()) {
        writeTwoSided(part.subspace(), out);
        out.integers(part.kept());
        out.numbers(part.weights());
        out.number(part.importance());
      }
    }
  }

  /** {@code prepared} is an image as the method sees it, for its size. */
  static Subspace read(ValueReader in, Method method, Plane prepared) throws IOException {
    switch (in.text()) {
      case "one-sided":
        return new OneSidedSubspace(
            plane(in), basis(in), in.flag() ? Direction.COLUMNS : Direction.ROWS);
      case "two-sided":
        return twoSided(in);
      case "vector":
        return new VectorSubspace(plane(in), basis(in));
      case "modular":
        ValueReader.require(method instanceof ModularTwoDPca, "The axes are another method's");
        ModularTwoDPca modular = (ModularTwoDPca) method;
        List<ModularSubspace.Part> parts = new ArrayList<>();
        while (parts.size() < modular.grid() * modular.grid()) {
          parts.add(
              new ModularSubspace.Part(twoSided(in), in.integers(), in.numbers(), in.number()));
        }
        return new ModularSubspace(prepared.height(), prepared.width(), modular.dct(), parts);
      default:
        throw new IllegalArgumentException("The axes are of an unknown kind");
    }
  }

  static Plane plane(ValueReader in) throws IOException {
    return Plane.ofRows(in.matrix());
  }

  private static void writeTwoSided(TwoSidedSubspace subspace, ValueWriter out) throws IOException {
    out.matrix(subspace.mean().toRows());
    write(subspace.right(), out);
    write(subspace.left(), out);
    out.flag(subspace.sequential());
  }

  private static TwoSidedSubspace twoSided(ValueReader in) throws IOException {
    return new TwoSidedSubspace(plane(in), basis(in), basis(in), in.flag());
  }

  private static void write(Basis basis, ValueWriter out) throws IOException {
    out.matrix(basis.axes().matrix());
    out.flag(basis.axes().orthonormal());
    out.numbers(basis.spectrum().values());
    out.number(basis.spectrum().total());
  }

  private static Basis basis(ValueReader in) throws IOException {
    return new Basis(new Axes(in.matrix(), in.flag()), new Spectrum(in.numbers(), in.number()));
  }
}
