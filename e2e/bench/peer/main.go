// Command peer reads a plan the way other tools do, for the benchmark to
// compare with: `peer scan FILE` visits each JSON token, and `peer decode FILE`
// decodes it with terraform-json.
package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"os"

	"github.com/go-json-experiment/json/jsontext"
	tfjson "github.com/hashicorp/terraform-json"
)

func main() {
	readers := map[string]func(io.Reader) (int, error){"scan": scan, "decode": decode}
	if len(os.Args) != 3 || readers[os.Args[1]] == nil {
		log.Fatal("usage: peer scan|decode FILE")
	}
	file, err := os.Open(os.Args[2])
	if err != nil {
		log.Fatal(err)
	}
	count, err := readers[os.Args[1]](bufio.NewReaderSize(file, 256<<10))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(count)
}

func scan(plan io.Reader) (int, error) {
	decoder := jsontext.NewDecoder(plan)
	for tokens := 0; ; tokens++ {
		if _, err := decoder.ReadToken(); errors.Is(err, io.EOF) {
			return tokens, nil
		} else if err != nil {
			return 0, err
		}
	}
}

func decode(plan io.Reader) (int, error) {
	var decoded tfjson.Plan
	err := json.NewDecoder(plan).Decode(&decoded)
	return len(decoded.ResourceChanges), err
}
