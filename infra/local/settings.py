"""The settings that a data folder remembers."""

from infra.local.data_folder import DataFolder, DataFolderError
from infra.settings import SettingsError, SiteSettings

_KIND = "setting"


def remembered(folder: DataFolder) -> SiteSettings | None:
    """None until a game has started there, or been imported."""
    try:
        return SiteSettings.from_saved(saved) if (saved := folder.read_all(_KIND)) else None
    except SettingsError as error:
        raise DataFolderError(f"The settings in {folder.path} cannot be read. {error}") from None


def remember(folder: DataFolder, site: SiteSettings) -> None:
    with folder.file.transaction():
        before = folder.read_all(_KIND)
        for name in before.keys() - site.saved.keys():
            folder.delete(_KIND, name)
        for name, value in site.saved.items() - before.items():
            folder.write(_KIND, name, value)


def after_import(here: SiteSettings | None, exported: SiteSettings | None) -> SiteSettings:
    """A folder where nothing was chosen takes the export's settings. Any other only ever gets stricter."""
    if not exported:
        return here or SiteSettings()
    return here.no_looser_than(exported) if here and here != SiteSettings() else exported
