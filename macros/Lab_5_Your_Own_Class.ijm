// Lab 5: a model names the people it knows, and should turn strangers away.
// Every fourth person is left out as a stranger. Of the others, every third photograph is kept for testing.
//
// The argument is the aligned faces of people who have agreed, as a TIFF stack or a folder.
// Without one, the macro uses the synthetic sample.

source = getArgument();
if (source == "")
    run("Open Sample Faces", "sample=faces");
else
    run("Import Faces", "source=&source");
faces = getTitle();

training = newArray(0);
members = newArray(0);
strangers = newArray(0);
person = 0;
previous = "";
for (slice = 1; slice <= nSlices; slice++) {
    setSlice(slice);
    label = Property.getSliceLabel;
    subject = subjectOf(label);
    if (subject != previous) {
        person++;
        photograph = 0;
        previous = subject;
    }
    photograph++;
    if (person % 4 == 0)
        strangers = Array.concat(strangers, slice);
    else if (photograph % 3 == 0)
        members = Array.concat(members, slice);
    else
        training = Array.concat(training, slice);
}
if (strangers.length == 0 || members.length == 0)
    exit("This lab needs four or more people, with four or more photographs each.");

// A model holds biometric data, so this one is deleted at the end.
model = getDirectory("temp") + "lab-5-" + d2s(getTime(), 0) + ".model";
take(training);
run("Gabor-LDA", "split=none images=false curve=false false_accept=0.05 model=&model");
close();

var table = "Faces | Threshold | Tested | Named rightly | Named wrongly | Turned away";
take(members);
rename(faces + " members");
recognize("members", "none");
recognize("members", "calibrated");
take(strangers);
rename(faces + " strangers");
recognize("strangers", "none");
recognize("strangers", "calibrated");
deleted = File.delete(model);
print(table);
if (isOpen("Log"))
    selectWindow("Log");

function take(slices) {
    selectImage(faces);
    run("Make Substack...", "slices=" + String.join(slices, ","));
}

function subjectOf(label) {
    return "" + replace(label, "(?s)/.*", "");
}

function recognize(who, threshold) {
    first = nResults;
    run("Recognize Faces", "model=&model threshold=" + threshold);
    right = 0;
    away = 0;
    for (row = first; row < nResults; row++) {
        truth = subjectOf(getResultString("Name", row));
        if (getResultString("Decision", row) != "known")
            away++;
        else if (getResultString("Subject", row) == truth)
            right++;
    }
    tested = nResults - first;
    table = table + "\n" + who + " | " + threshold + " | " + tested + " | " + right + " | " + (tested - right - away) + " | " + away;
}
