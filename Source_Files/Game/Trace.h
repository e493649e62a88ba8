// The trace that --trace writes: one line of JSON after each tick.
#pragma once

#include <string>

#include "Game/GameObserver.h"
#include "Platform/SystemCalls.h"

namespace talus {

/// Flushes each line, so that another program can follow the game as it runs. Every method throws InputError.
class TraceWriter : public GameObserver {
public:
    /// `-` is standard output, and an empty path writes nothing. An existing file is kept until the first line, so
    /// a run that fails to start loses nothing.
    explicit TraceWriter(std::string path);

    void after_tick(const GameState& game) override;
    /// Empties the existing file if no line has been written yet, as after a successful run of no ticks.
    void discard_older_trace();

private:
    void open(const char* mode);
    [[noreturn]] void throw_error() const;

    std::string path_;
    OpenFile file_;
    bool holds_older_trace_ = false;
};

}  // namespace talus
