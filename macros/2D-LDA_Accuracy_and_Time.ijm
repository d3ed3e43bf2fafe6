// 2D-LDA with each subject's 1st, 3rd, ... image training, for 2, 4, ... 20 components.
// ridge=0 is the textbook form. It trusts directions in which the training images happen not to
// vary, which a small ridge prevents. direction=both also compresses the image's height.
//
// The argument is a folder of faces, or anything else that Import Faces reads.
// Without one, the macro uses the synthetic sample.

source = getArgument();
if (source == "")
    run("Open Sample Faces", "sample=faces");
else
    run("Import Faces", "source=&source");
faces = getTitle();
directions = newArray("rows", "both");
ridges = newArray(0, 0.1);

print("Direction | Ridge | Components | Accuracy | Fit ms | Match ms");
for (d = 0; d < directions.length; d++) {
    for (r = 0; r < ridges.length; r++) {
        form = "direction=" + directions[d] + " ridge=" + ridges[r];
        first = nResults;
        selectImage(faces);
        // The textbook form cannot be solved on some sets. That gives a row with the reason.
        run("Compare Methods", "methods=2D-LDA split=odd sweep=components values=2,4,6,8,10,12,14,16,18,20"
            + " on_error=continue " + form);
        if (nResults == first + 1) {
            print(form + ": " + getResultString("Error", first));
            continue;
        }
        selectImage(faces + " Compare Methods accuracy");
        rename(faces + " 2D-LDA " + form);
        for (row = first; row < nResults; row++)
            print(directions[d] + " | " + ridges[r] + " | " + getResult("Value", row)
                + " | " + d2s(getResult("Accuracy", row), 1)
                + " | " + d2s(getResult("Fit ms", row), 1) + " | " + d2s(getResult("Match ms", row), 1));
    }
}
