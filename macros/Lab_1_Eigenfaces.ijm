// Lab 1: how many eigenfaces does it take to rebuild a face, and how many to name it?
//
// The argument is a folder of faces, or anything else that Import Faces reads.
// Without one, the macro uses the synthetic sample.

source = getArgument();
if (source == "")
    run("Open Sample Faces", "sample=faces");
else
    run("Import Faces", "source=&source");
faces = getTitle();
counts = newArray(1, 2, 5, 10, 20, 40);

print("Eigenfaces | RMSE | Accuracy");
for (i = 0; i < counts.length; i++) {
    selectImage(faces);
    run("Eigenfaces", "split=first train=0.5 components=" + counts[i]);
    row = nResults - 1;
    print(counts[i] + " | " + d2s(getResult("RMSE", row), 1) + " | " + d2s(getResult("Accuracy", row), 1));
}
selectImage(faces + " Eigenfaces figure");
if (isOpen("Log"))
    selectWindow("Log");
