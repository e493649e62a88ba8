// Writing a command's files: all or none, and with a backup of whatever it was not told to replace.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>
#include "Platform/Bytes.h"
#include "Scenario/Scenario.h"

namespace talus {

/// docs/files.md has the rules. The file that -o names is the map, or else the only output; any others are side
/// files.
class OutputFiles {
public:
    /// For a command that has no --in-place.
    explicit OutputFiles(std::vector<std::string> inputs = {}) : inputs_(std::move(inputs)) {}
    /// With `in_place`, an input may be overwritten, and what it held is kept as NAME.bak, NAME.bak2 and so on.
    OutputFiles(std::vector<std::string> inputs, bool in_place)
        : inputs_(std::move(inputs)), offers_in_place_(true), in_place_(in_place) {}

    void add(const std::string& path, Bytes contents);
    /// Unless a slopes file is added for it too, one that lies beside it is taken away.
    void add_map(const std::string& path, Bytes contents);
    /// Warns of each backup that was not asked for. Throws InputError.
    void write(Warnings& warnings) const;

private:
    struct Output {
        std::string path;
        /// With none, the file is taken away.
        std::optional<Bytes> contents;
    };

    std::vector<Output> in_order() const;
    std::optional<std::string> reason_to_keep(const Output& output) const;

    std::vector<std::string> inputs_;
    bool offers_in_place_ = false;
    bool in_place_ = false;
    std::optional<Output> map_;
    std::vector<Output> others_;
};

/// Every file that the scenario reads. `choice` is what it was opened with.
std::vector<std::string> input_files_of(const Scenario& scenario, const ScenarioOptions& choice);

/// Throws UsageError unless there is exactly one of the two.
void require_one_destination(const std::string& output, bool in_place);

/// Shows what is being worked on, in one line that the next call replaces, if standard error is a terminal.
void show_progress(std::string_view doing);

}  // namespace talus
