// Lab 3: PCA keeps what varies most, and LDA what tells people apart. Under a moving lamp these differ.
//
// The argument is a folder of faces, or anything else that Import Faces reads.
// Without one, the macro uses the synthetic sample.

source = getArgument();
if (source == "")
    run("Open Sample Faces", "sample=harsh-light");
else
    run("Import Faces", "source=&source");
faces = getTitle();

print("Method | Options | Accuracy");
measure("Eigenfaces", "skip=3");
measure("Eigenfaces", "lighting=tan-triggs");
measure("Eigenfaces", "lighting=none");
measure("Fisherfaces", "lighting=none");
measure("2DPCA", "lighting=none");
measure("2D-LDA", "lighting=none");

selectImage(faces);
run("Compare Methods", "methods=Eigenfaces,Fisherfaces,2DPCA,2D-LDA sweep=train values=2,3,4,5 split=random repeats=20");
if (isOpen("Log"))
    selectWindow("Log");

function measure(method, options) {
    selectImage(faces);
    run(method, "split=first train=5 curve=false " + options);
    print(method + " | " + options + " | " + d2s(getResult("Accuracy", nResults - 1), 1));
}
