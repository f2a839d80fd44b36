#pragma once

#include <string>
#include <vector>

#include "rpc/messages.h"

// Unsaved edits, kept outside their projects so that they outlive the window and the studio.
namespace zkm {

std::vector<messages::Draft> list_drafts(const std::string& project);
// In place of the file's last one. Throws InputError.
void keep_draft(const messages::Draft& draft);

}  // namespace zkm
