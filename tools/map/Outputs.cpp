#include "map/Outputs.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdio>

#include "Files/Disk.h"
#include "Files/Writing.h"
#include "MML/SlopesApplier.h"
#include "map/Subcommand.h"

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace talus {
namespace {

bool are_messages_on_a_terminal() {
#ifdef _WIN32
    return _isatty(_fileno(stderr)) != 0;
#else
    return isatty(STDERR_FILENO) != 0;
#endif
}

}  // namespace

void Outputs::add(const std::string& path, Bytes contents) {
    if (std::any_of(inputs_.begin(), inputs_.end(),
                    [&](const std::string& input) { return are_the_same_file(input, path); })) {
        if (!in_place_)
            throw InputError({path}, "the output would overwrite this, which is input",
                             "Give -o another name, or use --in-place, which keeps a backup.");
        Bytes old = read_file(path);
        if (old == contents) return;
        std::string backup = path + ".bak";
        for (int number = 2; is_file(backup); ++number) backup = fmt::format("{}.bak{}", path, number);
        files_.emplace(files_.begin(), backup, std::move(old));
    }
    files_.emplace_back(path, std::move(contents));
}

void Outputs::write() const {
    std::vector<FileToWrite> files;
    files.reserve(files_.size());
    for (const auto& [path, contents] : files_) files.push_back({path, contents});
    write_files(files);
}

std::vector<std::string> inputs_of(const Scenario& scenario, const ScenarioChoice& choice) {
    std::vector<std::string> inputs = scenario.slopes_paths();
    inputs.push_back(scenario.map().path());
    if (choice.without_slopes) return inputs;
    Warnings given_at_first;
    for (const SourcedSlopes& one : scenario.slopes(scenario.map().level_numbers().front(), given_at_first))
        inputs.push_back(one.slopes.file);
    return inputs;
}

void require_one_destination(const std::string& output, bool in_place) {
    if (output.empty() != in_place) throw UsageError("Give either -o OUT or --in-place.");
}

void show_progress(std::string_view doing) {
    if (are_messages_on_a_terminal()) std::fputs(fmt::format("\r{:<40}\r", doing).c_str(), stderr);
}

}  // namespace talus
