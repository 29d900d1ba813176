from accounts import old_name_finder
from lobby.old_names import OLD_NAMES

old_name_finder.keep(OLD_NAMES)
