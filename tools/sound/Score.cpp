#include "sound/Score.h"

#include <fmt/core.h>

#include <cmath>

#include "Core/Statement.h"
#include "Core/Text.h"

namespace talus::synth {
namespace {

/// Both durations are in seconds.
constexpr double max_piece = 600;
constexpr double max_note = 30;
constexpr std::size_t max_notes = 20000;

/// The frequency of a note name such as `a4`, `fs3` or `bb2`.
double hz_of(const Statement& line, std::string_view name) {
    // Each letter's position in the string is its distance in semitones from C.
    const std::size_t semitone =
        name.empty() || name[0] == '.' ? std::string_view::npos : std::string_view("c.d.ef.g.a.b").find(name[0]);
    const bool is_altered = name.size() == 3 && (name[1] == 's' || name[1] == 'b');
    if (semitone == std::string_view::npos || (name.size() != 2 && !is_altered) || name.back() < '1' ||
        name.back() > '7') {
        line.fail(fmt::format("`{}` is not a note", excerpt(name)),
                  "Write a letter from A to G, s for sharp or b for flat, and an octave from 1 to 7.");
    }
    const int above_a4 =
        static_cast<int>(semitone) + (is_altered ? (name[1] == 's' ? 1 : -1) : 0) + 12 * (name.back() - '4') - 9;
    return 440 * std::exp2(above_a4 / 12.0);
}

void read_part(Statement& line, Instrument instrument, Score& score) {
    Note note{instrument};
    note.start = line.take_number("at", 0, 1000, 0) * score.beat;
    note.decibels = line.take_number("gain", -60, 20, 0);
    note.pan = line.take_number("pan", -1, 1, 0);
    const int times = line.take_integer("times", 1, 256, 1);
    std::vector<std::string> words{lower_case(line.next_value("some notes"))};
    while (line.has_values()) words.push_back(lower_case(line.next_value()));
    for (int time = 0; time < times; ++time) {
        note.length = score.beat;
        for (const std::string_view word : words) {
            const std::size_t colon = word.find(':');
            if (colon != std::string_view::npos)
                note.length = score.beat * line.to_number(word.substr(colon + 1), 0.1, max_note / score.beat);
            std::vector<std::string_view> names = split(word.substr(0, colon), "+");
            if (names.empty()) names = {word};  // Let `hz_of` refuse it.
            for (const std::string_view name : names) {
                if (name == "-") continue;
                note.hz = hz_of(line, name);
                score.notes.push_back(note);
            }
            note.start += note.length;
            if (note.start > max_piece || score.notes.size() > max_notes) {
                line.fail("the piece is too long",
                          fmt::format("Keep to {} seconds and {} notes.", max_piece, max_notes));
            }
        }
    }
}

}  // namespace

Score parse_score(const std::string& path, std::string_view text) {
    // The instruments are in the order of `Instrument`.
    constexpr std::string_view keywords[] = {"pad",   "bass", "flute", "harp", "bell",
                                             "anvil", "drum", "tempo", "level"};
    Score score;
    read_statements({path, text}, "talus-music", "score", [&](Statement& line) {
        const int keyword = line.to_choice(line.keyword(), keywords);
        if (keywords[keyword] == "tempo") {
            if (!score.notes.empty()) line.fail("the tempo comes after some notes", "Move it above them.");
            score.beat = 60 / line.next_number("the beats in a minute", 20, 300);
        } else if (keywords[keyword] == "level") {
            score.decibels = line.next_number("a level in decibels", -60, -12);
        } else {
            read_part(line, static_cast<Instrument>(keyword), score);
        }
    });
    if (score.notes.empty())
        throw InputError({path}, "the score has no notes", "Add a line such as `bell D5:2 A4`.");
    return score;
}

}  // namespace talus::synth
