package source

import (
	"archive/zip"
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// withTemplate returns a new folder that has a module and a template, and its source.
func withTemplate(t *testing.T) (dir string, loaded *Source) {
	t.Helper()
	dir = t.TempDir()
	must(t, os.Mkdir(filepath.Join(dir, "templates"), 0o700))
	must(t, os.WriteFile(filepath.Join(dir, "main.tf"), []byte("locals {}"), 0o600))
	must(t, os.WriteFile(filepath.Join(dir, "templates", "a"), []byte("text"), 0o600))
	loaded, err := Folder{Path: dir}.Load()
	must(t, err)
	return dir, loaded
}

func TestAFileIsInDoubtUnlessItIsThePlannedOne(t *testing.T) {
	dir, loaded := withTemplate(t)
	// As after cp -p, it claims to be old.
	longAgo := time.Now().AddDate(-1, 0, 0)
	must(t, os.Chtimes(filepath.Join(dir, "templates", "a"), longAgo, longAgo))
	must(t, os.Chtimes(filepath.Join(dir, "templates"), longAgo, longAgo))

	later, earlier := time.Now().Add(time.Minute), time.Now().Add(-time.Minute)
	for name, c := range map[string]struct {
		folders Folders
		planned time.Time
		doubt   string
	}{
		"untouched since the plan": {Folders{Home: dir}, later, ""},
		"put there after the plan": {Folders{Home: dir}, earlier, maybeEdited},
		"a plan with no time":      {Folders{Home: dir}, time.Time{}, maybeEdited},
		"another checkout":         {Folders{Others: []string{dir}}, later, notAtHome},
		"a plan saved elsewhere":   {Folders{Home: t.TempDir(), Others: []string{dir}}, later, notAtHome},
	} {
		loaded.FindFiles(c.folders, c.planned)
		file, err := loaded.Files.Read("./templates/a")
		if err != nil || string(file.Content) != "text" || file.Doubt != c.doubt {
			t.Errorf("%s: got %+v, %v", name, file, err)
		}
	}
}

func TestFilesThatAreNotRead(t *testing.T) {
	dir, loaded := withTemplate(t)
	must(t, os.Symlink("templates", filepath.Join(dir, "link")))
	must(t, os.WriteFile(filepath.Join(dir, "large"), make([]byte, maxFileBytes+1), 0o600))
	loaded.FindFiles(loaded.Folders, time.Now())
	for name, want := range map[string]error{
		"none":                               errMissing,
		"templates":                          errMissing,
		"link/a":                             errLink,
		"large":                              errLarge,
		"../a":                               errOutside,
		"templates/../../a":                  errOutside,
		"~/a":                                errOutside,
		filepath.Join(dir, "templates", "a"): errOutside,
	} {
		if _, err := loaded.Files.Read(name); !errors.Is(err, want) {
			t.Errorf("%s: want %q, got %v", name, want, err)
		}
	}
}

func TestAFolderWithAnotherConfigurationIsNotRead(t *testing.T) {
	dir, loaded := withTemplate(t)
	must(t, os.WriteFile(filepath.Join(dir, "main.tf"), []byte("locals{ }"), 0o600))
	loaded.FindFiles(loaded.Folders, time.Now())
	if _, err := loaded.Files.Read("templates/a"); !errors.Is(err, errNoFolder) {
		t.Error(err)
	}
}

func TestOnlyAPlanThatWasWrittenInAFolderWasMadeThere(t *testing.T) {
	dir := t.TempDir()
	name := filepath.Join(dir, "plan")
	must(t, os.WriteFile(name, nil, 0o600))
	written := touchedAt(name)
	for age, home := range map[time.Duration]string{time.Second: dir, time.Minute: ""} {
		entry := &zip.File{FileHeader: zip.FileHeader{Modified: written.Add(-age)}}
		if got := foldersOf(name, []*zip.File{entry}); got.Home != home {
			t.Errorf("made %s before it was put there: %+v", age, got)
		}
	}
}
