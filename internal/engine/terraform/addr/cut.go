package addr

import "strings"

// Cut takes a well-formed address of two or more steps from the start of text, and returns what follows it.
// A name is made of ASCII letters, digits, "_" and "-". A key is a number, a quoted string or "*".
func Cut(text string) (address, rest string, found bool) {
	end := strictStepLength(text)
	if end == 0 {
		return "", text, false
	}

	for strings.HasPrefix(text[end:], ".") {
		length := strictStepLength(text[end+1:])
		if length == 0 {
			break
		}
		end += len(".") + length
		found = true
	}
	if !found {
		return "", text, false
	}
	return text[:end], text[end:], true
}

// strictStepLength measures the name that text starts with, and its key if that is well-formed.
func strictStepLength(text string) int {
	length := 0
	for length < len(text) && isNameByte(text[length]) {
		length++
	}
	if length == 0 || !strings.HasPrefix(text[length:], "[") {
		return length
	}

	key := text[length : length+keyLength(text[length:])]
	inside, isClosed := strings.CutSuffix(key[1:], "]")
	if isClosed && (inside == "*" || isNumber(inside) || isQuoted(inside)) {
		return length + len(key)
	}
	return length
}

func isNameByte(c byte) bool {
	isLetter := ('a' <= c && c <= 'z') || ('A' <= c && c <= 'Z')
	isDigit := '0' <= c && c <= '9'
	return isLetter || isDigit || c == '_' || c == '-'
}

func isNumber(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

// isQuoted reports whether text is exactly one string in quotes.
func isQuoted(text string) bool {
	if !strings.HasPrefix(text, `"`) {
		return false
	}
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case '"':
			return i == len(text)-1
		}
	}
	return false
}
