#pragma once

#include <string>

#include "Game/State/GameState.h"
#include "Platform/SystemCalls.h"

namespace talus {

/// The game's state as one line of JSON, with its line end.
std::string trace_line(const GameState& game);

/// Writes whole lines as the game runs, so that another program can follow it.
class TraceWriter {
public:
    /// `-` is standard output, and an empty path is nowhere. An older file stays as it is until the first line, so
    /// a run that is refused costs nothing. Every method throws InputError.
    explicit TraceWriter(std::string path);

    void write(const GameState& game);
    /// Empties the older file, if no line has yet. It is for a run that ends well before its first tick.
    void discard_older_trace();

private:
    [[noreturn]] void refuse() const;

    std::string path_;
    OpenFile file_;
    bool holds_older_trace_ = false;
};

}  // namespace talus
