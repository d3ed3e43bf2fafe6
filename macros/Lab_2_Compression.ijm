// Lab 2: what 2DPCA and its two-sided form keep of a face, and what that costs in numbers.
//
// The argument is a folder of faces, or anything else that Import Faces reads.
// Without one, the macro uses the synthetic sample.

source = getArgument();
if (source == "")
    run("Open Sample Faces", "sample=faces");
else
    run("Import Faces", "source=&source");
faces = getTitle();
pixels = getWidth() * getHeight();

print("Method | Components | Coefficients | Compression | RMSE | Accuracy");
measure("Eigenfaces", "components=36");
measure("Bi-2DPCA", "components=6 components2=6");
measure("Bi-2DPCA", "components=15 components2=15");
measure("2DPCA", "components=2");
measure("2DPCA", "components=20");
measure("2DPCA", "components=8");
selectImage(faces + " 2DPCA figure");
if (isOpen("Log"))
    selectWindow("Log");

function measure(method, counts) {
    selectImage(faces);
    run(method, "split=first train=0.5 curve=false " + counts);
    row = nResults - 1;
    coefficients = getResult("Coefficients", row);
    print(method + " | " + getResult("Components", row) + " | " + coefficients + " | " + d2s(pixels / coefficients, 1)
        + " | " + d2s(getResult("RMSE", row), 1) + " | " + d2s(getResult("Accuracy", row), 1));
}
