// Writes a command's output files: all or none, with a backup of any file that it was not told to replace.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>
#include "Platform/Bytes.h"
#include "Scenario/Scenario.h"

namespace talus {

/// docs/files.md has the rules. -o names the map, or else the only output; the rest are side files.
class OutputFiles {
public:
    /// For a command that has no --in-place.
    explicit OutputFiles(std::vector<std::string> inputs = {}) : inputs_(std::move(inputs)) {}
    /// With `in_place`, an input may be overwritten, and what it held is kept as NAME.bak, NAME.bak2 and so on.
    OutputFiles(std::vector<std::string> inputs, bool in_place)
        : inputs_(std::move(inputs)), offers_in_place_(true), in_place_(in_place) {}

    void add(const std::string& path, Bytes contents);
    /// An old slopes file beside the map is removed, unless a new one is added.
    void add_map(const std::string& path, Bytes contents);
    /// Warns of each backup that was not asked for. Throws InputError.
    void write(Warnings& warnings) const;

private:
    struct Output {
        std::string path;
        /// If empty, the file is removed.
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

/// Every file that the scenario reads. `choice` must be what it was opened with.
std::vector<std::string> input_files_of(const Scenario& scenario, const ScenarioOptions& choice);

/// Throws UsageError unless exactly one of -o and --in-place was given.
void require_one_destination(const std::string& output, bool in_place);

/// If standard error is a terminal, shows a status line that the next call replaces.
void show_progress(std::string_view doing);

}  // namespace talus
