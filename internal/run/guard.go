package run

import (
	"time"

	"github.com/trueplan/trueplan/internal/cure"
)

// Guard runs work on an answer that is already in hand. If the work panics, the
// engine gets the answer as the provider gave it.
func Guard[Answer any](log *cure.Log, original Answer, work func() Answer) (answer Answer) {
	defer func() {
		if failure := recover(); failure != nil {
			log.Fault(failure)
			answer = original
		}
	}()
	return work()
}

// Try runs work on which no answer depends, and survives a panic in it.
func Try(log *cure.Log, work func()) {
	defer func() {
		if failure := recover(); failure != nil {
			log.Fault(failure)
		}
	}()
	work()
}

// Within runs work that only asks questions. If it panics or takes longer than the
// limit, the answer is the zero value.
func Within[Answer any](log *cure.Log, limit time.Duration, work func() Answer) Answer {
	var none Answer
	answers := make(chan Answer, 1)
	go func() { answers <- Guard(log, none, work) }()

	select {
	case answer := <-answers:
		return answer
	case <-time.After(limit):
		return none
	}
}
