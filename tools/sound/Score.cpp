#include "sound/Score.h"

#include <fmt/core.h>

#include <array>
#include <cmath>

#include "Core/Text.h"
#include "plan/Statement.h"

namespace talus::synth {
namespace {

using plan::Statement;

/// In seconds.
constexpr double longest_piece = 600;
constexpr double longest_note = 30;
constexpr std::size_t most_notes = 20000;

/// From a name such as `a4`, `fs3` or `bb2`.
double hz_of(const Statement& line, std::string_view name) {
    // Each letter is at its distance in semitones from C.
    const std::size_t semitone =
        name.empty() || name[0] == '.' ? std::string_view::npos : std::string_view("c.d.ef.g.a.b").find(name[0]);
    const bool is_altered = name.size() == 3 && (name[1] == 's' || name[1] == 'b');
    if (semitone == std::string_view::npos || (name.size() != 2 && !is_altered) || name.back() < '1' ||
        name.back() > '7') {
        line.refuse(fmt::format("`{}` is not a note", excerpt(name)),
                    "Write a letter from A to G, s for sharp or b for flat, and an octave from 1 to 7.");
    }
    const int above_a4 =
        static_cast<int>(semitone) + (is_altered ? (name[1] == 's' ? 1 : -1) : 0) + 12 * (name.back() - '4') - 9;
    return 440 * std::exp2(above_a4 / 12.0);
}

void read_part(Statement& line, Instrument instrument, Score& score) {
    Note note{instrument};
    note.start = line.take_number("at", 0, 1000).value_or(0) * score.beat;
    note.decibels = line.take_number("gain", -60, 20).value_or(0);
    note.pan = line.take_number("pan", -1, 1).value_or(0);
    const int times = line.to_whole(line.take_setting("times").value_or("1"), 1, 256);
    std::vector<std::string> words{lower_case(line.take_value("some notes"))};
    while (line.has_values()) words.push_back(lower_case(line.take_value("")));
    for (int time = 0; time < times; ++time) {
        note.length = score.beat;
        for (const std::string_view word : words) {
            const std::size_t colon = word.find(':');
            if (colon != std::string_view::npos)
                note.length = score.beat * line.to_number(word.substr(colon + 1), 0.1, longest_note / score.beat);
            std::vector<std::string_view> names = split(word.substr(0, colon), "+");
            if (names.empty()) names = {word};  // To be refused as a note.
            for (const std::string_view name : names) {
                if (name == "-") continue;
                note.hz = hz_of(line, name);
                score.notes.push_back(note);
            }
            note.start += note.length;
            if (note.start > longest_piece || score.notes.size() > most_notes) {
                line.refuse("the piece is too long",
                            fmt::format("Keep to {} seconds and {} notes.", longest_piece, most_notes));
            }
        }
    }
}

}  // namespace

Score parse_score(const std::string& path, std::string_view text) {
    // The instruments are in their enumeration's order.
    constexpr std::array<std::string_view, 9> keywords{"pad",   "bass", "flute", "harp", "bell",
                                                       "anvil", "drum", "tempo", "level"};
    Score score;
    bool has_version = false;
    int number = 0;
    for (const std::string_view words : lines_of(text)) {
        Statement line({path, ++number}, words);
        if (line.is_blank()) continue;
        if (!has_version) {
            if (line.keyword() != "talus-music" || !line.has_values() || line.take_value("") != "1")
                line.refuse("this is not a version 1 score", "Start the file with the line `talus-music 1`.");
            has_version = true;
        } else if (const int keyword = line.to_choice(line.keyword(), keywords); keywords[keyword] == "tempo") {
            if (!score.notes.empty()) line.refuse("the tempo comes after some notes", "Move it above them.");
            score.beat = 60 / line.to_number(line.take_value("the beats in a minute"), 20, 300);
        } else if (keywords[keyword] == "level") {
            score.decibels = line.to_number(line.take_value("a level in decibels"), -60, -12);
        } else {
            read_part(line, static_cast<Instrument>(keyword), score);
        }
        line.finish();
    }
    if (score.notes.empty())
        throw InputError({path}, "the score has no notes", "Add a line such as `bell D5:2 A4`.");
    return score;
}

}  // namespace talus::synth
