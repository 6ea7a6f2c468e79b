// Command style finds packed code in the files under the given folders: what
// golangci-lint has no check for. It exits 1 if there is any.
//
// With -figures it prints rates instead.
package main

import (
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"strings"
)

func main() {
	printFigures := flag.Bool("figures", false, "print rates, and fail on nothing")
	flag.Parse()
	files, err := readAll(flag.Args())
	if err != nil {
		log.Fatal(err)
	}
	if *printFigures {
		fmt.Print(figuresOf(files))
		return
	}
	status := 0
	for _, file := range files {
		for _, found := range file.findings {
			if !file.isTest && found.kind != pairedAssignment {
				fmt.Printf("%s:%d: %s\n", file.name, found.line, found.kind)
				status = 1
			}
		}
	}
	os.Exit(status)
}

// readAll measures the Go files under the roots, less test data.
func readAll(roots []string) ([]sourceFile, error) {
	var files []sourceFile
	visit := func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.Name() == "testdata":
			return fs.SkipDir
		case !strings.HasSuffix(path, ".go"):
			return nil
		}
		text, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		file, err := measure(path, string(text))
		files = append(files, file)
		return err
	}
	for _, root := range roots {
		if err := filepath.WalkDir(root, visit); err != nil {
			return nil, err
		}
	}
	return files, nil
}
