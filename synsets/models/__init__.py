"""The wordnet's tables."""

from synsets.models.audits import AuditClaim as AuditClaim
from synsets.models.audits import AuditVerdict as AuditVerdict
from synsets.models.audits import Finding as Finding
from synsets.models.clusters import Cluster as Cluster
from synsets.models.clusters import ClusterDecision as ClusterDecision
from synsets.models.releases import Release as Release
from synsets.models.releases import ReleaseChange as ReleaseChange
from synsets.models.releases import ReleaseFile as ReleaseFile
from synsets.models.review import Assignment as Assignment
from synsets.models.review import Claim as Claim
from synsets.models.review import Decision as Decision
from synsets.models.review import Proposal as Proposal
from synsets.models.review import Reason as Reason
from synsets.models.review import Remark as Remark
from synsets.models.review import Verdict as Verdict
from synsets.models.review import Vote as Vote
from synsets.models.wordnet import EnglishWord as EnglishWord
from synsets.models.wordnet import Member as Member
from synsets.models.wordnet import PartOfSpeech as PartOfSpeech
from synsets.models.wordnet import Relation as Relation
from synsets.models.wordnet import Removal as Removal
from synsets.models.wordnet import Synset as Synset
from synsets.models.wordnet import WordnetSource as WordnetSource
