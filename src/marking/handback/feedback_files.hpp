// Each student's feedback as a file, and all of it as the one zip that their course system takes.
#pragma once

#include "marking/handback/out_folder.hpp"
#include "marking/marked.hpp"

namespace nimwalk::marking {

struct FeedbackFiles {
    OutFolder::Files files;  ///< feedback/ and feedback.zip.
    std::vector<std::string> warnings;
};

/// Where the teacher has edited a file, the zip holds their version. An upload cannot be taken
/// back, so it leaves out an edit that gives another mark, and anyone else who has no mark yet.
FeedbackFiles feedback_files(const MarkedClass& marked, const OutFolder& out);

}  // namespace nimwalk::marking
