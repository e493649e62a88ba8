// Writing a command's files: all or none, and over its input only when told to.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>
#include "Files/Bytes.h"
#include "Scenario/Scenario.h"

namespace talus {

class Outputs {
public:
    /// With `in_place`, an input may be overwritten, and what it held is kept as NAME.bak, NAME.bak2 and so on.
    Outputs(std::vector<std::string> inputs, bool in_place) : inputs_(std::move(inputs)), in_place_(in_place) {}

    /// Throws InputError if it would overwrite an input without leave.
    void add(const std::string& path, Bytes contents);
    /// Throws InputError.
    void write() const;

private:
    std::vector<std::string> inputs_;
    bool in_place_;
    std::vector<std::pair<std::string, Bytes>> files_;
};

/// The map, its side files, and the scenario's files that hold slopes. `choice` is what it was opened with.
std::vector<std::string> inputs_of(const Scenario& scenario, const ScenarioChoice& choice);

/// Throws UsageError unless there is exactly one of the two.
void require_one_destination(const std::string& output, bool in_place);

/// Shows what is being worked on, in one line that the next call replaces, if standard error is a terminal.
void show_progress(std::string_view doing);

}  // namespace talus
